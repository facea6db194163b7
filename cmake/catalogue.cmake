# Turns the text files under SOURCE into OUTPUT: one C++ string per language, without the comments.
# WITHOUT names topics to leave out, with commas between them.
string(REPLACE "," "|" without "${WITHOUT}")
set(strings "")
foreach(language en zh-Hans zh-Hant)
  file(GLOB files "${SOURCE}/${language}/*.txt")
  list(FILTER files EXCLUDE REGEX "/(${without})\\.txt$")
  set(text "")
  foreach(file IN LISTS files)
    file(READ "${file}" part)
    string(APPEND text "\n${part}")
  endforeach()
  string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
  string(APPEND strings "R\"catalogue(${text})catalogue\",\n")
endforeach()
# An output that has not changed keeps its date, so nothing is rebuilt.
file(WRITE "${OUTPUT}.new" "${strings}")
file(COPY_FILE "${OUTPUT}.new" "${OUTPUT}" ONLY_IF_DIFFERENT)
