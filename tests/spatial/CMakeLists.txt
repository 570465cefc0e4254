salient_library(spatial_scenes SOURCES scenes.c USES spatial)

salient_test(spatial_properties_test SOURCES properties_test.c model.c USES spatial)
salient_test(spatial_contract_test SOURCES contract_test.c model.c USES spatial)
salient_test(spatial_armies_test SOURCES armies_test.c model.c USES spatial_scenes)
salient_test(spatial_layout_test SOURCES layout_test.c USES spatial)
