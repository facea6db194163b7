# The two wasm programs: engine.js for the JavaScript API, and pigeonhole.cjs, the command under Node.

# Gives these flags to the sources whose paths match. A later call overrides an earlier one.
function(optimise pattern)
  set(sources ${core_sources} ${cli_sources} ${PROJECT_SOURCE_DIR}/wasm/bindings.cpp)
  list(FILTER sources INCLUDE REGEX "/(${pattern})[^/]*$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

# The page waits for the download, so everything is as small as can be, but for where the time goes. There, -Os
# alone would still copy out most of what the standard library marks `inline`, which adds a third to the code.
optimise("" -Oz)
optimise("grid/|logic/|logic/(chains|finders|general)/|proof/|rating/|generate/"
         -Os -mllvm -inlinehint-threshold=50)
optimise("proof/record" -Oz)
optimise("search/|formats/read\\.|cli/search_commands|wasm/bindings" -O3)

set(shared_link_options -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -Wno-version-check)

# The engine has its own copy of the catalogue, without what only the command says.
generate_catalogue(generated/engine cli scan shell)
add_executable(engine wasm/bindings.cpp core/words/catalogue.cpp generated/engine/catalogue.inc)
target_include_directories(engine PRIVATE ${PROJECT_BINARY_DIR}/generated/engine)
target_link_libraries(engine PRIVATE pigeonhole_core embind)
target_compile_definitions(engine PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
# wasm/index.ts fetches and compiles the module itself, so the glue needs nothing of Node or of workers.
target_link_options(engine PRIVATE ${shared_link_options} --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                    -sEMBIND_AOT --emit-symbol-map -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8)

get_filename_component(emscripten_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
execute_process(COMMAND ${emscripten_folder}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(split_engine ${PROJECT_SOURCE_DIR}/scripts/lib/split-engine.mjs)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${split_engine})
add_custom_command(TARGET engine POST_BUILD COMMAND ${split_engine} ${binaryen} ${PROJECT_BINARY_DIR})

# What the site needs.
add_custom_target(engines DEPENDS engine)

set_target_properties(pigeonhole PROPERTIES SUFFIX .cjs)
target_link_options(pigeonhole PRIVATE ${shared_link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --extern-pre-js ${PROJECT_SOURCE_DIR}/cmake/shebang.txt)
