salient_library(net_test_support SOURCES samples.c wire.c USES net)

foreach(name formats message peer records)
  salient_test(net_${name}_test SOURCES ${name}_test.c USES net_test_support)
endforeach()

salient_library(trust_test_support SOURCES trust_rig.c trust_tap.c USES net test_support)
foreach(name datagram files limits programs stream)
  salient_test(trust_${name}_test SOURCES trust_${name}_test.c USES trust_test_support)
endforeach()
add_dependencies(trust_programs_test salient-server salient-tool)

salient_library(finding_test_support SOURCES finding_gateway.c USES server_test_support)
salient_test(finding_formats_test SOURCES finding_formats_test.c USES net_test_support)
foreach(name lan mapper)
  salient_test(finding_${name}_test
    SOURCES finding_${name}_test.c USES finding_test_support LABELS threads)
endforeach()
