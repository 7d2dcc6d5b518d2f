# Every test build compiles the targets, so that they stay whole. Only tests/fuzz/run links them.
option(PARLOUR_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

foreach(target tubes sizes items codes replays)
  if(PARLOUR_FUZZ)
    add_executable(fuzz-${target} ${target}.c fuzz.c)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${target} OBJECT ${target}.c fuzz.c)
  endif()
  target_link_libraries(fuzz-${target} PRIVATE parlour-store)
endforeach()
