cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES CXX)

find_package(pigeonhole REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE pigeonhole::core)
