add_executable(solver-bench solver_bench.c)
target_include_directories(solver-bench PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(solver-bench PRIVATE parlour-coach)

add_executable(flip-bench flip_bench.c)
target_link_libraries(flip-bench PRIVATE parlour-engine m)

add_executable(store-bench store_bench.c)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
target_link_libraries(store-bench PRIVATE parlour-store PkgConfig::SQLITE)

if(TARGET fake-mouse)
  pkg_check_modules(XTEST REQUIRED IMPORTED_TARGET x11 xi xtst)
  add_executable(window-probe window_probe.c)
  target_link_libraries(window-probe PRIVATE PkgConfig::XTEST)

  add_executable(frame-bench frame_bench.c)
  target_link_libraries(frame-bench PRIVATE parlour-app)

  add_executable(press-bench press_bench.c switch.c)
  target_link_libraries(press-bench PRIVATE parlour-app PkgConfig::XTEST)
  target_link_options(press-bench PRIVATE LINKER:--wrap=SDL_WaitEventTimeout,--wrap=event_queue_take)
endif()

add_executable(match-bench match_bench.c)
target_link_libraries(match-bench PRIVATE parlour-store)

add_executable(evening-bench evening_bench.c ../core/bot_evening.c)
target_link_libraries(evening-bench PRIVATE parlour-coach)
