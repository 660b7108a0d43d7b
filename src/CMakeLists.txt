# One library per folder. Each links only what its folder may use.
function(poise_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(poise_${name} STATIC ${sources})
  target_link_libraries(poise_${name} PUBLIC poise_options ${ARGN})
endfunction()

# A library that holds the files which follow `root`; see cmake/embed.cmake.
function(poise_embed name root)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DROOT=${root} "-DFILES=${ARGN}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} cmake/embed.cmake
    COMMENT "Generating ${name}.cpp" VERBATIM)
  add_library(poise_${name} STATIC ${name}.cpp)
  target_link_libraries(poise_${name} PRIVATE poise_options)
endfunction()

poise_library(core glm::glm fmt::fmt)
target_include_directories(poise_core SYSTEM PUBLIC ${POISE_PCG_INCLUDE})
poise_library(sim poise_core hwy::hwy TBB::tbb)
# Or GCC copies Highway's shuffle tables to the stack for every use. Not in Debug, since its
# AddressSanitizer takes such constants for locals that have gone.
set_source_files_properties(sim/lab/nbody/cut_kernel.cpp PROPERTIES COMPILE_OPTIONS
  "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-fmerge-all-constants>")

file(GLOB_RECURSE levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/levels/*.toml)
poise_embed(embedded_level ${PROJECT_SOURCE_DIR}/assets/levels ${levels})
poise_library(store poise_sim poise_embedded_level Threads::Threads)
target_link_libraries(poise_store PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)

if(NOT POISE_GAME)
  return()
endif()

set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${POISE_GLAD} --quiet --api gl:core=3.3 --extensions= --out-path ${glad_dir} --reproducible c
  COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

file(GLOB embedded_files CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*.txt)
list(APPEND embedded_files ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/assets/package/poise.png
  ${POISE_INTER_DIR}/Inter-Regular.otf ${POISE_INTER_DIR}/Inter-SemiBold.otf)
poise_embed(embedded "" ${embedded_files})

poise_library(gfx poise_core poise_embedded glad)
poise_library(audio poise_core)
poise_library(ui poise_core poise_embedded
  ${POISE_IMGUI_LIBRARY} PkgConfig::stb SDL2::SDL2 ${CMAKE_DL_LIBS})
target_include_directories(poise_ui SYSTEM PRIVATE
  ${POISE_IMGUI_INCLUDE} ${POISE_IMGUI_INCLUDE}/backends)
poise_library(modes poise_store poise_gfx poise_audio poise_ui nlohmann_json::nlohmann_json)
poise_library(app poise_modes CLI11::CLI11 PkgConfig::stb)
target_compile_definitions(poise_app PRIVATE POISE_VERSION="${PROJECT_VERSION}")

add_executable(poise app/main.cpp)
target_link_libraries(poise PRIVATE poise_app $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
