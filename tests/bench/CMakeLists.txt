add_executable(solver-bench solver_bench.c)
target_include_directories(solver-bench PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(solver-bench PRIVATE parlour-core)

add_executable(store-bench store_bench.c)
target_link_libraries(store-bench PRIVATE parlour-store)
