# Most of the time to compile one of our files goes on the standard headers. Only those, and any others named in
# the call, are precompiled: a file that forgets one of our own headers still fails.
function(precompile_headers target)
  if(PIGEONHOLE_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <bit> <bitset> <functional> <memory> <optional>
                              <span> <string> <string_view> <variant> <vector> ${ARGN})
  endif()
endfunction()
