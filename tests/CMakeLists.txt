include(GoogleTest)

function(poise_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK;PROPERTIES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gtest_main)
  if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT MSVC)
    target_compile_options(${name} PRIVATE -O1)  # the time goes into compiling them, not running
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 300 ${arg_PROPERTIES})
endfunction()

poise_tests(poise_sim_tests FOLDERS core sim store LINK poise_store rapidcheck)
set_source_files_properties(store/progress_test.cpp store/course_test.cpp store/settings_test.cpp
  PROPERTIES COMPILE_DEFINITIONS POISE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/store/fixtures")

# Always compiled, so that it keeps up with the readers, but only Clang can link it.
add_library(poise_fuzz_target OBJECT fuzz/level_fuzzer.cpp)
target_link_libraries(poise_fuzz_target PUBLIC poise_store)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(poise_fuzz)
  target_link_libraries(poise_fuzz PRIVATE poise_fuzz_target -fsanitize=fuzzer)
endif()

if(NOT POISE_GAME)
  return()
endif()

# These replace operator new, so they have a program to themselves.
poise_tests(poise_allocation_tests FOLDERS allocation LINK poise_sim poise_audio)

# Starts the real executable, on an X server of its own where it needs one.
add_library(poise_harness STATIC support/process.cpp support/desktop.cpp)
target_include_directories(poise_harness PUBLIC .)
target_compile_definitions(poise_harness PRIVATE POISE_EXECUTABLE="$<TARGET_FILE:poise>")
target_link_libraries(poise_harness PUBLIC poise_core nlohmann_json::nlohmann_json
  PRIVATE X11::X11 X11::Xtst PkgConfig::stb)
add_dependencies(poise_harness poise)

# Runs the real Application in the test's own process.
add_library(poise_live STATIC support/live_game.cpp)
target_link_libraries(poise_live PUBLIC poise_app poise_harness)

add_executable(poise_soak soak/soak.cpp)
target_link_libraries(poise_soak PRIVATE poise_live)
add_test(NAME Monkey.AShortRun COMMAND poise_soak monkey 4000 1)
set_tests_properties(Monkey.AShortRun PROPERTIES TIMEOUT 300)

poise_tests(poise_app_tests FOLDERS audio modes app LINK poise_app poise_harness)
# These play in real time, so nothing else may compete for the processor.
poise_tests(poise_window_tests FOLDERS window LINK poise_live
  PROPERTIES RUN_SERIAL ON)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(poise_bench ${bench_sources})
target_link_libraries(poise_bench PRIVATE poise_modes poise_harness benchmark::benchmark_main)
