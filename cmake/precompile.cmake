# Precompiles the standard headers, and any others named in the call. A file that forgets one of ours still fails.
function(precompile_headers target)
  if(PIGEONHOLE_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <bit> <bitset> <functional> <memory> <optional>
                              <span> <string> <string_view> <variant> <vector> ${ARGN})
  endif()
endfunction()
