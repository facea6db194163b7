# The wasm programs: engine.js for the JavaScript API, pigeonhole.cjs, the command under Node, page-engine.js,
# which is the same engine built for size, because the page waits for its download, and variant-engine.js.

# Without the system headers among an object's inputs, ccache can share it between checkouts. Their paths differ,
# since one checkout holds the tools and another borrows them.
string(REPLACE "-MD" "-MMD" CMAKE_DEPFILE_FLAGS_CXX "${CMAKE_DEPFILE_FLAGS_CXX}")

# optimise([HOT] FLAGS flag... SOURCES name...) gives flags to files and folders. A later call overrides an earlier one.
# HOT is for where the time of a path or a rating goes. Such a source is compiled twice: with the flags for the page,
# and otherwise with -O3 and inlining across files, since V8 does none. The link is not told of that: it would build
# the system libraries a second time.
# -O2 would be up to 12% slower.
function(optimise)
  cmake_parse_arguments(PARSE_ARGV 0 given HOT "" "FLAGS;SOURCES")
  string(JOIN "$<SEMICOLON>" options ${given_FLAGS})
  if(given_HOT)
    set(options "$<IF:$<BOOL:$<TARGET_PROPERTY:FOR_SIZE>>,${options},-O3$<SEMICOLON>-flto>")
  endif()
  find_sources(sources ${given_SOURCES})
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    if(name IN_LIST given_SOURCES AND NOT source IN_LIST sources_apart)
      message(FATAL_ERROR "${name} can have flags of its own only if cmake/unity.cmake keeps it apart")
    endif()
    unit_of(unit ${source})
    set_source_files_properties(${source} ${unit} PROPERTIES COMPILE_OPTIONS ${options} HOT ${given_HOT})
  endforeach()
endfunction()

set_source_files_properties(${core_sources} PROPERTIES COMPILE_OPTIONS -Oz)
optimise(HOT FLAGS -Oz SOURCES core/api core/cli core/formats core/generate
         core/logic core/logic/fewest core/proof core/rating core/words)
# -Os alone would still copy out most of what the standard library marks `inline`, which adds a third to the code.
optimise(HOT FLAGS -Os -mllvm -inlinehint-threshold=50
         SOURCES core/generate/digging.cpp core/grid core/logic/chains core/logic/finders core/logic/general)
optimise(HOT FLAGS -O3 SOURCES core/runtime)
optimise(FLAGS -Oz SOURCES core/api/binding.cpp core/api/book_links.cpp core/api/picture_file.cpp
         core/api/readers.cpp core/api/version.cpp core/proof/record_reader.cpp)
optimise(FLAGS -O3 SOURCES core/cli/search_commands.cpp core/search wasm/bindings.cpp)

foreach(source IN LISTS core_sources)
  get_source_file_property(hot ${source} HOT)
  if(hot)
    list(APPEND hot_core ${source})
  else()
    list(APPEND cold_core ${source})
  endif()
endforeach()
add_library(cold_core OBJECT ${cold_core})
add_library(small_core STATIC ${hot_core} $<TARGET_OBJECTS:cold_core> generated/catalogue.inc)
set_target_properties(small_core PROPERTIES FOR_SIZE ON)
set_target_properties(pigeonhole_core PROPERTIES SOURCES "${hot_core};$<TARGET_OBJECTS:cold_core>;generated/catalogue.inc")
target_include_directories(cold_core PRIVATE core)
target_include_directories(small_core PUBLIC core PRIVATE ${PROJECT_BINARY_DIR}/generated)

set(shared_link_options -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -Wno-version-check)

# An engine has its own copy of the catalogue, without what only the command says.
generate_catalogue(generated/engine cli scan shell variant-.*)
add_custom_target(engine_catalogue DEPENDS generated/engine/catalogue.inc)
generate_catalogue(generated/page-engine cli scan shell variant-.* book importing saves pictures)
add_custom_target(page-engine_catalogue DEPENDS generated/page-engine/catalogue.inc)

function(drop_wasm_address name)
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${CMAKE_COMMAND} -DGLUE=${PROJECT_BINARY_DIR}/${name}.js
                     -P ${PROJECT_SOURCE_DIR}/cmake/glue.cmake)
endfunction()

function(add_module name core)
  add_executable(${name} ${ARGN} ${runtime_sources})
  target_link_libraries(${name} PRIVATE ${core} embind)
  target_compile_definitions(${name} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # wasm/compile.ts fetches and compiles the module itself, so the glue needs nothing of Node or of workers.
  target_link_options(${name} PRIVATE ${shared_link_options} --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                      -sEMBIND_AOT -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8)
  drop_wasm_address(${name})
endfunction()

function(add_engine name core)
  add_module(${name} ${core} wasm/bindings.cpp core/words/catalogue.cpp ${ARGN})
  add_dependencies(${name} ${name}_catalogue)
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/generated/${name})
endfunction()

add_engine(engine pigeonhole_core)
target_link_options(engine PRIVATE -O3)

# Search and logic are built for speed, and the rest for size.
target_compile_options(pigeonhole_variants PRIVATE -O3)
get_target_property(cold_variants pigeonhole_variants SOURCES)
list(FILTER cold_variants INCLUDE REGEX "unity-variants/(.*/)?(api|book|checker|cli|draw|teaching|words)/")
set_source_files_properties(${cold_variants} PROPERTIES COMPILE_OPTIONS -Oz)
add_module(variant-engine pigeonhole_variants wasm/variant-bindings.cpp core/words/catalogue.cpp)
# The classic source gives it the readers, and their sentences.
target_link_libraries(variant-engine PRIVATE small_core)
generate_catalogue(generated/variant-engine book chains classic cli exotic fish forum links looks proofs rating scan shell
                   steps subsets teaching traps variant-.*)
add_custom_target(variant-engine_catalogue DEPENDS generated/variant-engine/catalogue.inc)
add_dependencies(variant-engine variant-engine_catalogue)
target_include_directories(variant-engine PRIVATE ${PROJECT_BINARY_DIR}/generated/variant-engine)
target_link_options(variant-engine PRIVATE -O3)

# The linker takes nothing from the library that the engine's own sources define.
set_source_files_properties(wasm/without-variants.cpp PROPERTIES COMPILE_OPTIONS -Oz)
add_engine(page-engine small_core wasm/without-variants.cpp)
set_target_properties(page-engine PROPERTIES FOR_SIZE ON)
# gzip finds more to share when functions stay whole and those of one template stand together, which saves 5%.
# Emscripten ends by sorting them in its own way, so they keep their names and are sorted again afterwards.
# The smaller malloc, a second round of -Oz and our own definition of __getTypeName each save about 2 KB.
target_link_options(page-engine PRIVATE -Oz --profiling-funcs -sMALLOC=emmalloc -Wl,--allow-multiple-definition
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET page-engine POST_BUILD
                   COMMAND ${binaryen}/bin/wasm-opt --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int
                           -Oz --one-caller-inline-max-function-size=30
                           --reorder-functions-by-name --strip-debug page-engine.wasm -o page-engine.wasm)

# What the site needs.
add_custom_target(engines DEPENDS page-engine variant-engine)

set_target_properties(pigeonhole PROPERTIES SUFFIX .cjs)
target_link_options(pigeonhole PRIVATE ${shared_link_options} -O3 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --extern-pre-js ${PROJECT_SOURCE_DIR}/cmake/shebang.txt)

# Optimising at the link takes a third of the build's time. A check of the build itself can do without it.
if(DEFINED ENV{PIGEONHOLE_QUICK_LINK})
  foreach(program engine variant-engine pigeonhole)
    target_link_options(${program} PRIVATE -O1 -Wl,--lto-O0 -Wl,--lto-CGO0)
  endforeach()
endif()

# The programs with the full readers get fflate in their glue, since Emscripten's own zlib has to be downloaded.
add_custom_command(OUTPUT generated/inflate.js DEPENDS wasm/inflate.ts package-lock.json
                   COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild ${PROJECT_SOURCE_DIR}/wasm/inflate.ts --bundle
                           --minify --target=es2020 --global-name=inflation --log-level=warning
                           --outfile=generated/inflate.js)
add_custom_target(inflate_script DEPENDS generated/inflate.js)
add_library(inflate OBJECT wasm/inflate.cpp)
target_include_directories(inflate PRIVATE core)
target_link_options(inflate INTERFACE --pre-js=${PROJECT_BINARY_DIR}/generated/inflate.js)
set_target_properties(inflate PROPERTIES INTERFACE_LINK_DEPENDS ${PROJECT_BINARY_DIR}/generated/inflate.js)
add_dependencies(inflate inflate_script)
foreach(program engine variant-engine pigeonhole)
  target_link_libraries(${program} PRIVATE inflate)
endforeach()
