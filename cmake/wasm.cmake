# The wasm programs: engine.js for the JavaScript API, pigeonhole.cjs, the command under Node, and page-engine.js,
# which is the same engine built for size, because the page waits for its download.

# Without the system headers among an object's inputs, ccache can share it between checkouts. Their paths differ,
# since one checkout holds the tools and another borrows them.
string(REPLACE "-MD" "-MMD" CMAKE_DEPFILE_FLAGS_CXX "${CMAKE_DEPFILE_FLAGS_CXX}")

# Where the time of a path or a rating goes. Only these are compiled twice.
set(hot "grid/|logic/|logic/(chains|finders|general)/|proof/|rating/|generate/|words/|formats/(unit|json)|api/|cli/|runtime/")
set(cold "proof/record_reader|api/version|cli/search_commands")

set(sources ${core_sources} ${cli_sources} ${runtime_sources} ${PROJECT_SOURCE_DIR}/wasm/bindings.cpp)
set(hot_sources ${sources})
list(FILTER hot_sources INCLUDE REGEX "/(${hot})[^/]*$")
list(FILTER hot_sources EXCLUDE REGEX "/(${cold})[^/]*$")

# Gives these flags to the sources whose paths match. A later call overrides an earlier one. A hot source gets them
# only in a target that is built for size, and otherwise -O3 and inlining across files, since V8 does none. The link is
# not told of that: it would build the system libraries a second time.
function(optimise pattern)
  list(FILTER sources INCLUDE REGEX "/(${pattern})[^/]*$")
  string(JOIN "$<SEMICOLON>" flags ${ARGN})
  foreach(source IN LISTS sources)
    set(options ${flags})
    if(source IN_LIST hot_sources)
      set(options "$<IF:$<BOOL:$<TARGET_PROPERTY:FOR_SIZE>>,${flags},-O3$<SEMICOLON>-flto>")
    endif()
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS ${options})
  endforeach()
endfunction()

# -Os alone would still copy out most of what the standard library marks `inline`, which adds a third to the code.
optimise("" -Oz)
optimise("grid/|logic/(chains|finders|general)/|rating/|generate/" -Os -mllvm -inlinehint-threshold=50)
optimise("search/|runtime/|formats/read\\.|cli/search_commands|wasm/bindings" -O3)

set(cold_core ${core_sources})
list(REMOVE_ITEM cold_core ${hot_sources})
set(hot_core ${core_sources})
list(REMOVE_ITEM hot_core ${cold_core})
add_library(cold_core OBJECT ${cold_core})
add_library(small_core STATIC ${hot_core} $<TARGET_OBJECTS:cold_core> generated/catalogue.inc)
set_target_properties(small_core PROPERTIES FOR_SIZE ON)
set_target_properties(pigeonhole_core PROPERTIES SOURCES "${hot_core};$<TARGET_OBJECTS:cold_core>;generated/catalogue.inc")
target_include_directories(cold_core PRIVATE core)
target_include_directories(small_core PUBLIC core PRIVATE ${PROJECT_BINARY_DIR}/generated)

set(shared_link_options -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -Wno-version-check)

# An engine has its own copy of the catalogue, without what only the command says.
generate_catalogue(generated/engine cli scan shell)
add_custom_target(engine_catalogue DEPENDS generated/engine/catalogue.inc)

function(add_engine name core)
  add_executable(${name} wasm/bindings.cpp core/words/catalogue.cpp ${runtime_sources})
  add_dependencies(${name} engine_catalogue)
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/generated/engine)
  target_link_libraries(${name} PRIVATE ${core} embind)
  target_compile_definitions(${name} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # wasm/compile.ts fetches and compiles the module itself, so the glue needs nothing of Node or of workers.
  target_link_options(${name} PRIVATE ${shared_link_options} --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                      -sEMBIND_AOT -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8)
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${CMAKE_COMMAND} -DGLUE=${PROJECT_BINARY_DIR}/${name}.js
                     -P ${PROJECT_SOURCE_DIR}/cmake/glue.cmake)
endfunction()

add_engine(engine pigeonhole_core)
target_link_options(engine PRIVATE -O3)

add_engine(page-engine small_core)
target_link_options(page-engine PRIVATE --emit-symbol-map)
get_filename_component(emscripten_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
execute_process(COMMAND ${emscripten_folder}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(split_engine ${PROJECT_SOURCE_DIR}/scripts/lib/split-engine.mjs)
set_target_properties(page-engine PROPERTIES FOR_SIZE ON LINK_DEPENDS ${split_engine})
add_custom_command(TARGET page-engine POST_BUILD COMMAND ${split_engine} ${binaryen} ${PROJECT_BINARY_DIR})

# What the site needs.
add_custom_target(engines DEPENDS page-engine)

set_target_properties(pigeonhole PROPERTIES SUFFIX .cjs)
target_link_options(pigeonhole PRIVATE ${shared_link_options} -O3 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --extern-pre-js ${PROJECT_SOURCE_DIR}/cmake/shebang.txt)
