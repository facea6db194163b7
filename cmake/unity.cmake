# With PIGEONHOLE_UNITY, each folder of core/ is compiled as one unit: a generated file that includes its sources.
# That saves most of the build's time, which goes on the standard library's templates.
# CMake's own UNITY_BUILD cannot give each folder its own flags.

# The sources that the names stand for. A name is a file, or a folder without its subfolders.
function(find_sources result)
  set(sources "")
  foreach(name IN LISTS ARGN)
    set(path ${PROJECT_SOURCE_DIR}/${name})
    file(GLOB found LIST_DIRECTORIES false CONFIGURE_DEPENDS ${path} ${path}/*.cpp)
    if(NOT found)
      message(FATAL_ERROR "${name} is in a list of sources, but there is no such file or folder of sources")
    endif()
    list(APPEND sources ${found})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# These stay out of their folder's unit, so that they can have flags of their own or be left out of a program.
find_sources(sources_apart
  core/api/binding.cpp
  core/api/book_links.cpp
  core/api/imports.cpp
  core/api/picture_file.cpp
  core/api/readers.cpp
  core/api/version.cpp
  core/cli/search_commands.cpp
  core/formats/inflate.cpp
  core/formats/read.cpp
  core/generate/digging.cpp
  core/proof/record_reader.cpp
  core/proof/record_writer.cpp
  core/search
  core/words/catalogue.cpp
  wasm/bindings.cpp)

# The file that the compiler is given for a source: its folder's unit, or else the source itself.
# A third argument names a second compilation, which has units of its own and keeps nothing apart.
function(unit_of result source)
  if(PIGEONHOLE_UNITY AND (ARGN OR NOT source IN_LIST sources_apart))
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/core ${source})
    cmake_path(GET name PARENT_PATH folder)
    set(source ${PROJECT_BINARY_DIR}/unity${ARGN}/${folder}/unit.cpp)
  endif()
  set(${result} ${source} PARENT_SCOPE)
endfunction()

# Writes the units of the sources in a list, and puts them in the sources' place.
function(unite list_name)
  set(alone "")
  set(units "")
  foreach(source IN LISTS ${list_name})
    unit_of(unit ${source} ${ARGN})
    if(unit STREQUAL source)
      list(APPEND alone ${source})
    else()
      list(APPEND units ${unit})
      file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/core ${source})
      string(APPEND includes_${unit} "#include \"${name}\"\n")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes_${unit}}")
  endforeach()
  list(REVERSE units)
  set(${list_name} ${units} ${alone} PARENT_SCOPE)
endfunction()
