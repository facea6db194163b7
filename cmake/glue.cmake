# An engine's glue is always handed its module. Left in GLUE, its own address for one would make bundlers copy that too.
file(READ ${GLUE} glue)
string(REGEX REPLACE "new URL\\(\"[a-z-]+\\.wasm\",import\\.meta\\.url\\)\\.href" "\"\"" glue "${glue}")
file(WRITE ${GLUE} "${glue}")
