find_package(meshoptimizer REQUIRED)

salient_library(render
  SOURCES camera.c colour.c field.c gl.c land_mesh.c noise.c picture.c relief.c scene.c
  USES view content meshoptimizer::meshoptimizer
  PACKAGES assimp cglm epoxy SDL2_image)
