cmake_minimum_required(VERSION 3.21)
project(pigeonhole VERSION 0.1.0 LANGUAGES CXX)

option(PIGEONHOLE_TESTS "Build the Catch2 tests" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

file(GLOB catalogue_files CONFIGURE_DEPENDS core/words/catalogue/*/*.txt)
add_custom_command(
  OUTPUT generated/catalogue.inc
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/core/words/catalogue -DOUTPUT=generated/catalogue.inc
          -P ${PROJECT_SOURCE_DIR}/cmake/catalogue.cmake
  DEPENDS ${catalogue_files} cmake/catalogue.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/core/cli/")
add_library(pigeonhole_core STATIC ${core_sources} generated/catalogue.inc)
target_include_directories(pigeonhole_core PUBLIC core PRIVATE ${PROJECT_BINARY_DIR}/generated)

if(PIGEONHOLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
