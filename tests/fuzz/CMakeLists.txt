# Every test build compiles the targets, so that they stay whole. Only tests/fuzz/run links them.
option(PARLOUR_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

add_library(fuzz-support OBJECT fuzz.c)
foreach(target tubes sizes boards items codes replays messages)
  if(PARLOUR_FUZZ)
    add_executable(fuzz-${target} ${target}.c)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${target} OBJECT ${target}.c)
  endif()
  target_link_libraries(fuzz-${target} PRIVATE fuzz-support parlour-store)
endforeach()

# The two files alone, so that fuzzing need not build the whole window.
pkg_check_modules(MESSAGES REQUIRED IMPORTED_TARGET sdl2 libcjson libutf8proc)
set(phones ${PROJECT_SOURCE_DIR}/app/platform/phones)
target_sources(fuzz-messages PRIVATE ${phones}/message.c ${phones}/fair_time.c)
target_include_directories(fuzz-messages PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(fuzz-messages PRIVATE PkgConfig::MESSAGES m)
