salient_library(content
  SOURCES
    cache.c compression.c content.c encoding.c faults.c spelling.c user_folder.c
    mod.c mount.c places.c watch.c zip_check.c
    xml.c xml_outline.c xml_parse.c xml_syntax.cpp
    rules.c rules_fields.c rules_from_xml.c rules_load.c rules_register.c rules_review.c
    rules_to_xml.c
    map.c map_check.c map_codec.c map_load.c movingai.c settle_deposits.c settle_starts.c survey.c
    tiled.c tiled_data.c tiled_ground.c tiled_links.c tiled_objects.c tiled_palette.c
    tiled_write.c
    generator.c generator_deposits.c generator_ground.c generator_layout.c generator_symmetry.c
    recipe.c
  USES base
  PACKAGES libzstd physfs tinyxml2 zlib)
# The last place where the data is looked for, which serves tests and builds outside the checkout.
if(NOT SALIENT_PACKAGED)
  set_property(SOURCE places.c PROPERTY COMPILE_DEFINITIONS SALIENT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
# The first, from where the programs are installed.
file(RELATIVE_PATH share "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}")
set_property(SOURCE places.c APPEND PROPERTY COMPILE_DEFINITIONS SALIENT_SHARE_DIR="${share}")
