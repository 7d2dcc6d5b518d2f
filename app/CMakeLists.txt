parlour_sources(sources cli)
add_executable(parlour-cli ${sources})
target_link_libraries(parlour-cli PRIVATE parlour-store)
