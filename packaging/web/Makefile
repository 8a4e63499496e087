# pygame-ce with SDL inside, msgspec, and our own blit to the page, as Pyodide side modules.
# `build` runs this in its work folder.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
SDL := src/libsdl2
FREETYPE := src/freetype
PG := src/pygame_ce/src_c
ABI := -O2 -fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128
CFLAGS := $(ABI) -w -fwrapv-pointer -fvisibility=hidden -DDECLSPEC= -sUSE_SDL=0 -DNDEBUG \
  -I$(SDL)/include -I$(FREETYPE)/include -Iinclude

sdl_folders := . atomic audio audio/dummy audio/disk cpuinfo events file haptic haptic/dummy joystick \
  joystick/dummy power render render/software sensor sensor/dummy stdlib thread thread/generic timer \
  timer/unix video video/dummy video/yuv2rgb loadso/dlopen filesystem/emscripten locale locale/dummy \
  misc misc/emscripten
sdl := $(foreach folder,$(sdl_folders),$(wildcard $(SDL)/src/$(folder)/*.c))
image := $(filter-out %WIC.c %xxx.c,$(wildcard src/libsdl2-image/IMG*.c))
# pygame's static build links its mixer, though the game does not use it in a browser.
mixer := $(wildcard src/libsdl2-mixer/src/*.c) \
  $(addprefix src/libsdl2-mixer/src/codecs/,load_aiff.c load_voc.c)
freetype := $(patsubst %,$(FREETYPE)/src/%.c, \
  $(addprefix base/ft,system base init debug bbox bitmap glyph stroke mm) autofit/autofit \
  cache/ftcache truetype/truetype sfnt/sfnt smooth/smooth raster/raster psnames/psnames gzip/ftgzip)
pygame := $(addprefix $(PG)/,base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c) \
  $(wildcard $(PG)/simd_surface_fill_*.c $(PG)/simd_transform_*.c)
version = $(word $1,$(subst ., ,$(PYGAME)))

objects = $(patsubst %.c,obj/%.o,$1)
$(call objects,$(image)): OWN := -DLOAD_SVG -DLOAD_BMP -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_SAVE_PNG=0
$(call objects,$(mixer)): OWN := $(addprefix -Isrc/libsdl2-mixer/,include src src/codecs)
$(call objects,$(freetype)): OWN := -DFT2_BUILD_LIBRARY -I$(HERE) \
  '-DFT_CONFIG_MODULES_H=<freetype_modules.h>'
$(call objects,$(pygame)): OWN := -DBUILD_STATIC=1 -DNO_SDL2 -msse2 \
  -Wno-error=incompatible-pointer-types '-DPG_VERSION_TAG=""' -DPG_MAJOR_VERSION=$(call version,1) \
  -DPG_MINOR_VERSION=$(call version,2) -DPG_PATCH_VERSION=$(call version,3) \
  -I$(PG) -I$(PG)/include -Isrc/libsdl2-image -Isrc/libsdl2-ttf -Isrc/libsdl2-mixer/include

# At -O2, emcc would run a wasm-opt that is too old for it.
LINK = emcc $(ABI) -O1 -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit_$(basename $@) $^ -o $@

all: base.so _core.so page_pixels.so
# pygame's SIMD files repeat a few helpers, as on a desktop they go into separate modules.
base.so: $(call objects,$(pygame) $(sdl) $(image) $(mixer) $(freetype) src/libsdl2-ttf/SDL_ttf.c)
	$(LINK) -Wl,--allow-multiple-definition
_core.so: $(call objects,src/msgspec/src/msgspec/_core.c)
	$(LINK)
page_pixels.so: $(HERE)page_pixels.c
	$(LINK) -Iinclude
obj/%.o: %.c
	mkdir -p $(@D)
	emcc $(CFLAGS) $(OWN) -c $< -o $@
