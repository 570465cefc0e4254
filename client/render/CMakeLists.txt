find_package(meshoptimizer REQUIRED)

salient_library(render
  SOURCES
    actor.c art.c art_effects.c art_land.c art_reader.c battle.c beams.c camera.c cast.c climate.c
    colour.c costume.c cover.c drawing.c field.c finish.c fog.c gallery.c gl.c image.c land.c
    land_mesh.c lattice.c marks.c model.c model_builder.c model_file.c model_outline.c noise.c
    pack.c particles.c passes.c picture.c portrait.c programs.c quad.c relief.c renderer.c scene.c scenery.c stage.c
    target.c wake.c
  USES view content meshoptimizer::meshoptimizer
  PACKAGES assimp cglm epoxy jansson SDL2_image)
