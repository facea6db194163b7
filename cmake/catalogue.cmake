# Turns the text files under SOURCE into OUTPUT: one C++ string with a line for each key, which holds the key and
# its text in each language, with tabs between. Side by side, the languages compress better than one after another.
# WITHOUT names topics to leave out, with commas between them.
cmake_minimum_required(VERSION 3.21)
string(REPLACE "," "|" without "${WITHOUT}")
set(keys "")
foreach(language en zh-Hans zh-Hant)
  file(GLOB files "${SOURCE}/${language}/*.txt")
  list(FILTER files EXCLUDE REGEX "/(${without})\\.txt$")
  foreach(file IN LISTS files)
    file(READ "${file}" rest)
    # Not split into a list, since sentences hold semicolons and brackets.
    set(rest "\n${rest}")
    while(rest MATCHES "\n([^# \n]+) = ([^\n]*)(.*)")
      list(APPEND keys ${CMAKE_MATCH_1})
      set(${language}.${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
      set(rest "${CMAKE_MATCH_3}")
    endwhile()
  endforeach()
endforeach()

list(REMOVE_DUPLICATES keys)
set(lines "")
foreach(key IN LISTS keys)
  string(APPEND lines "${key}\t${en.${key}}\t${zh-Hans.${key}}\t${zh-Hant.${key}}\n")
endforeach()
# An output that has not changed keeps its date, so nothing is rebuilt.
file(WRITE "${OUTPUT}.new" "R\"catalogue(${lines})catalogue\"sv\n")
file(COPY_FILE "${OUTPUT}.new" "${OUTPUT}" ONLY_IF_DIFFERENT)
