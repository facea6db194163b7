# The engine for variants: the shared source compiled a second time, in a namespace of its own, with
# core/variants ahead of core among the includes. docs/building.md says how that works.

find_sources(shared_sources
  core/api/advice.cpp core/api/checking.cpp core/api/moves.cpp core/api/options.cpp core/api/plain.cpp
  core/api/solving.cpp core/api/teaching.cpp core/api/why.cpp
  core/api/drawing.cpp core/api/drawn_board.cpp core/api/picture_file.cpp
  core/api/binding.cpp core/book
  core/cli/text.cpp
  core/draw
  core/formats/json.cpp core/formats/json_parser.cpp core/formats/json_view.cpp core/formats/json_writer.cpp
  core/formats/utf8.cpp
  core/generate/orbits.cpp core/generate/series.cpp
  core/grid/position.cpp core/grid/sets.cpp core/grid/text_buffer.cpp
  core/logic core/logic/chains
  core/logic/fewest/basics.cpp core/logic/fewest/gain.cpp
  core/logic/finders/als_chains.cpp core/logic/finders/chains.cpp core/logic/finders/colorings.cpp
  core/logic/finders/fish.cpp core/logic/finders/fish_search.cpp core/logic/finders/general.cpp
  core/logic/finders/intersections.cpp core/logic/finders/single_digit.cpp core/logic/finders/singles.cpp
  core/logic/finders/subsets.cpp core/logic/finders/wings.cpp
  core/logic/general/derivation.cpp core/logic/general/lemmas.cpp core/logic/general/refuter.cpp
  core/logic/general/shapes.cpp
  core/logic/teaching
  core/proof/board.cpp core/proof/proof.cpp core/proof/record_writer.cpp core/proof/trim.cpp
  core/words)
find_sources(classic_sources core/logic/typos.cpp core/words/classic.cpp core/words/houses.cpp)
list(REMOVE_ITEM shared_sources ${classic_sources})
list(APPEND variant_sources ${shared_sources})
unite(variant_sources -variants)

add_library(pigeonhole_variants STATIC ${variant_sources} generated/variants/catalogue.inc)
generate_catalogue(generated/variants scan shell)
target_include_directories(pigeonhole_variants PRIVATE core/variants core ${PROJECT_BINARY_DIR}/generated/variants)
target_compile_definitions(pigeonhole_variants PRIVATE pigeonhole=pigeonhole_variants PIGEONHOLE_VARIANTS)
# Its tests are short, and optimising it under the sanitizers would take longer than they do.
target_compile_options(pigeonhole_variants PRIVATE $<$<CONFIG:Sanitizers>:-O0>)
