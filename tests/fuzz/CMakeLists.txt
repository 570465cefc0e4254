salient_library(fuzz_support
  SOURCES cable.c chunks.c mutation.c recording.c rig.c target.c trial.c
  USES net_test_support server test_support)

# A target's program links only what it needs, and only the `fuzz` preset has those programs.
function(fuzz_target name)
  salient_library(fuzz_${name}_target SOURCES ${name}.c USES fuzz_support ${ARGN})
  set(fuzz_libraries ${fuzz_libraries} fuzz_${name}_target PARENT_SCOPE)
  set(fuzz_list "${fuzz_list}&FUZZ_${name}," PARENT_SCOPE)
  if(SALIENT_SANITIZE MATCHES "fuzzer")
    salient_executable(fuzz_${name} SOURCES main.c USES fuzz_${name}_target)
    target_compile_definitions(fuzz_${name} PRIVATE TARGET=FUZZ_${name})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
endfunction()

foreach(name datagrams discovery handshake maps memory replays rules saves server zips)
  fuzz_target(${name})
endforeach()
fuzz_target(directory directory)
if(SALIENT_CLIENT)
  salient_library(fuzz_glance SOURCES glance.c USES client)
  fuzz_target(client fuzz_glance)
  fuzz_target(packs client)
  fuzz_target(settings client server_settings)
endif()

salient_test(fuzz_test SOURCES fuzz_test.c USES ${fuzz_libraries})
target_compile_definitions(fuzz_test PRIVATE "TARGETS=${fuzz_list}")

# So that the linter sees it in every build.
add_library(fuzz_main OBJECT EXCLUDE_FROM_ALL main.c)
target_link_libraries(fuzz_main PRIVATE fuzz_support)
target_compile_definitions(fuzz_main PRIVATE TARGET=FUZZ_rules)

# These read nothing from outside. They are still checked, but their loops would drown the readers.
if(SALIENT_SANITIZE MATCHES "fuzzer")
  foreach(library path spatial)
    target_compile_options(${library} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
endif()
