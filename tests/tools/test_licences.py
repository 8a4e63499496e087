from tools.licences import lacking


def test_a_library_without_its_text_is_named():
    binaries = ["libFLAC-e7.so.14", "libs/libvorbis-3d.so.0", "libxmp.dll", "pygame/base.cp311.pyd"]
    assert lacking(binaries, ["FLAC", "ogg-vorbis"]) == ["libxmp.dll"]
    assert lacking(binaries, ["xmp"]) == ["libFLAC-e7.so.14", "libvorbis-3d.so.0"]
