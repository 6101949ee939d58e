add_library(match-sandbox STATIC sandbox.cpp)
target_link_libraries(match-sandbox PUBLIC match-testing)
