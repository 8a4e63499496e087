/* A Python module that copies a part of a pygame surface to the page's canvas.
   pygame's fast blits need blue first, and a canvas needs red first. */
#include <Python.h>
#include <emscripten.h>
#include <wasm_simd128.h>

/* A band this small is still in the processor's cache when the browser reads it. */
#define BAND_PIXELS (128 * 1024)
static uint32_t band[BAND_PIXELS + 4];

/* It may go up to three pixels too far, which the next row then writes over. */
static void swap_channels(uint32_t *to, const uint32_t *from, int count)
{
    const v128_t opaque = wasm_u32x4_splat(0xff000000);
    for (int done = 0; done < count; done += 4) {
        v128_t four = wasm_v128_load(from + done);
        four = wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        wasm_v128_store(to + done, wasm_v128_or(four, opaque));
    }
}

/* show(pixels, surface_width, x, y, width, height) */
static PyObject *show(PyObject *module, PyObject *arguments)
{
    Py_buffer pixels;
    int stride, x, y, width, height;
    if (!PyArg_ParseTuple(arguments, "y*iiiii", &pixels, &stride, &x, &y, &width, &height))
        return NULL;
    if (x < 0 || y < 0 || width < 1 || width > BAND_PIXELS || x + width > stride ||
        4LL * stride * (y + height) > pixels.len) {
        PyBuffer_Release(&pixels);
        return PyErr_Format(PyExc_ValueError, "the rectangle is not on the surface");
    }
    for (int bottom = y + height, rows; y < bottom; y += rows) {
        rows = Py_MIN(bottom - y, BAND_PIXELS / width);
        for (int row = 0; row < rows; row++)
            swap_channels(band + row * width, (uint32_t *)pixels.buf + (y + row) * stride + x, width);
        EM_ASM({
            const bytes = new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, 4 * $3 * $4);
            Module.canvas.getContext("2d").putImageData(new ImageData(bytes, $3, $4), $1, $2);
        }, band, x, y, width, rows);
    }
    PyBuffer_Release(&pixels);
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {{"show", show, METH_VARARGS}, {NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "page_pixels", NULL, -1, functions};

PyMODINIT_FUNC PyInit_page_pixels(void)
{
    return PyModule_Create(&definition);
}
