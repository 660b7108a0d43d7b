cmake_minimum_required(VERSION 3.25)
project(poise VERSION 0.2.0 LANGUAGES C CXX)

option(POISE_GAME "Build the game; off builds only the simulations" ON)
option(POISE_TESTS "Build the tests and benchmarks" ON)
option(POISE_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Every target of ours links this.
add_library(poise_options INTERFACE)
target_include_directories(poise_options INTERFACE src)
if(MSVC)
  target_compile_options(poise_options INTERFACE /utf-8)
else()
  target_compile_options(poise_options INTERFACE
    -ffp-contract=off  # a fused multiply-add rounds differently, and not every machine has one
    -fno-math-errno -fno-trapping-math  # these change no result, and let loops vectorise
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wformat=2 -Wnon-virtual-dtor $<$<BOOL:${POISE_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

include(src/cmake/dependencies.cmake)
add_subdirectory(src)
if(POISE_GAME)
  include(src/cmake/package.cmake)
endif()

if(POISE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
