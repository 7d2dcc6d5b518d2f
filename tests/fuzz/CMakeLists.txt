# Every test build compiles the targets, so that they stay whole. Only tests/fuzz/run links them.
option(PARLOUR_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

add_library(fuzz-support OBJECT fuzz.c)
foreach(target tubes sizes items codes replays)
  if(PARLOUR_FUZZ)
    add_executable(fuzz-${target} ${target}.c)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${target} OBJECT ${target}.c)
  endif()
  target_link_libraries(fuzz-${target} PRIVATE fuzz-support parlour-store)
endforeach()
