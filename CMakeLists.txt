cmake_minimum_required(VERSION 3.21)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(pigeonhole VERSION ${version} LANGUAGES CXX)

option(PIGEONHOLE_TESTS "Build the Catch2 tests" OFF)
option(PIGEONHOLE_UNITY "Compile each folder of core/ as one unit" ON)
option(PIGEONHOLE_PRECOMPILE "Precompile the standard headers for the tests and the recogniser" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
include(cmake/precompile.cmake)
include(cmake/unity.cmake)

# Writes FOLDER/catalogue.inc, without the topics that follow FOLDER in the call.
function(generate_catalogue folder)
  file(GLOB files CONFIGURE_DEPENDS core/words/catalogue/*/*.txt)
  string(JOIN "," without ${ARGN})
  add_custom_command(
    OUTPUT ${folder}/catalogue.inc
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/core/words/catalogue -DOUTPUT=${folder}/catalogue.inc
            -DWITHOUT=${without} -P ${PROJECT_SOURCE_DIR}/cmake/catalogue.cmake
    DEPENDS ${files} cmake/catalogue.cmake)
endfunction()
generate_catalogue(generated)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
find_sources(not_in_library core/cli core/runtime core/scan)
file(GLOB_RECURSE variant_sources CONFIGURE_DEPENDS core/variants/*.cpp)
list(REMOVE_ITEM core_sources ${not_in_library} ${variant_sources})
unite(core_sources)
add_library(pigeonhole_core STATIC ${core_sources} generated/catalogue.inc)
add_library(pigeonhole::core ALIAS pigeonhole_core)
target_include_directories(pigeonhole_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core>
                           PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_features(pigeonhole_core PUBLIC cxx_std_20)
set_source_files_properties(core/api/version.cpp PROPERTIES COMPILE_DEFINITIONS PIGEONHOLE_VERSION="${version}")

include(cmake/variants.cmake)

find_sources(cli_sources core/cli)
find_sources(scan_command_sources core/cli/scan.cpp core/cli/scan_decode.cpp core/cli/scan_exif.cpp)
list(REMOVE_ITEM cli_sources ${scan_command_sources})
unite(cli_sources)
set(runtime_sources ${PROJECT_SOURCE_DIR}/core/runtime/small_blocks.cpp)
add_executable(pigeonhole ${cli_sources} ${runtime_sources})
target_link_libraries(pigeonhole PRIVATE pigeonhole_core pigeonhole_variants)

foreach(target pigeonhole_core pigeonhole_variants)
  precompile_headers(${target})
endforeach()

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(pigeonhole PRIVATE Threads::Threads)
  find_package(ZLIB QUIET)
  if(ZLIB_FOUND)
    target_sources(pigeonhole PRIVATE core/runtime/zlib_inflate.cpp)
    target_link_libraries(pigeonhole PRIVATE ZLIB::ZLIB)
  else()
    message(STATUS "zlib is missing, so this build cannot read the packed games of sudoku.coach")
  endif()
  include(cmake/install.cmake)
  add_executable(make_stock EXCLUDE_FROM_ALL scripts/stock/make_stock.cpp)
  target_link_libraries(make_stock PRIVATE pigeonhole_core)
endif()

if(PIGEONHOLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/scan.cmake OPTIONAL)
