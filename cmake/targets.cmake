# The kinds of target. PACKAGES are pkg-config names; USES are other targets.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

function(salient_link target scope)
  cmake_parse_arguments(arg "" "" "USES;PACKAGES" ${ARGN})
  target_link_libraries(${target} ${scope} ${arg_USES})
  foreach(package IN LISTS arg_PACKAGES)
    # "a|b" is a package that goes by either name.
    string(MAKE_C_IDENTIFIER "${package}" name)
    string(REPLACE "|" ";" names "${package}")
    if(NOT TARGET PkgConfig::${name})
      pkg_search_module(${name} REQUIRED IMPORTED_TARGET GLOBAL ${names})
    endif()
    target_link_libraries(${target} ${scope} PkgConfig::${name})
  endforeach()
endfunction()

# salient_library(NAME SOURCES ... [USES ...] [PACKAGES ...])
function(salient_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;PACKAGES" ${ARGN})
  add_library(${name} STATIC ${arg_SOURCES})
  salient_link(${name} PUBLIC USES ${arg_USES} PACKAGES ${arg_PACKAGES})
endfunction()

function(salient_executable name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;PACKAGES" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  salient_link(${name} PRIVATE USES ${arg_USES} PACKAGES ${arg_PACKAGES})
endfunction()

# A program that users run. `programs` builds them all.
add_custom_target(programs)
function(salient_program name)
  salient_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${SALIENT_BIN_DIR}")
  target_link_options(${name} PRIVATE LINKER:-z,relro,-z,now)
  add_dependencies(programs ${name})
endfunction()

# A cmocka program. LABELS: `slow` is not run under ASan, and only `threads` is run under TSan.
# `tests_threads` builds those.
add_custom_target(tests_threads)
function(salient_test name)
  cmake_parse_arguments(arg "" "" "LABELS" ${ARGN})
  salient_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  # Each test has user folders of its own, looks for matches on loopback alone, and is silent.
  set(home "${PROJECT_BINARY_DIR}/homes/${name}")
  file(MAKE_DIRECTORY "${home}") # or Mesa keeps no cache, and compiles its shaders in every run
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 300 ENVIRONMENT
    "XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data;XDG_STATE_HOME=${home}/state;XDG_CACHE_HOME=${home}/cache;SALIENT_LAN=loopback;SDL_AUDIODRIVER=dummy")
  if("threads" IN_LIST arg_LABELS)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
      "TSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/tests/tsan.supp'")
    add_dependencies(tests_threads ${name})
  endif()
endfunction()

# A benchmark, left in bench/ of the build folder. `benchmarks` builds them all.
add_custom_target(benchmarks)
function(salient_benchmark name)
  salient_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
  add_dependencies(benchmarks ${name})
endfunction()
