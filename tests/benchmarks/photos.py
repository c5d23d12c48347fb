"""Reading and writing photos, against Pillow doing the same job. Processor time on one thread, best of three."""

import io
import tempfile
import time
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageCms, ImageOps

from cheilo.anatomy.phantom import phantom
from cheilo.photo import decode_photo, decode_thumbnail, write_simulation
from tests.photo.pictures import saved

P3_PROFILE = Path(__file__).parents[3] / "shared/formats/icc/DisplayP3-v4.icc"


def milliseconds(job):
    def once():
        start = time.process_time()
        job()
        return time.process_time() - start

    return 1000 * min(once() for _ in range(3))


def pillow_read(content):
    image = Image.open(io.BytesIO(content))
    ImageOps.exif_transpose(image, in_place=True)
    if profile := image.info.get("icc_profile"):
        ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    return np.asarray(image)


def pillow_thumbnail(content):
    Image.open(io.BytesIO(content)).thumbnail((256, 256))


def jobs(pixels, folder):
    jpeg = saved(pixels, "JPEG", quality=92)
    yield "Read a JPEG", partial(decode_photo, jpeg, ""), partial(pillow_read, jpeg)
    if P3_PROFILE.exists():
        wide = saved(pixels, "JPEG", quality=92, icc_profile=P3_PROFILE.read_bytes())
        yield "Read a Display P3 JPEG", partial(decode_photo, wide, ""), partial(pillow_read, wide)
    yield "Thumbnail of a JPEG", partial(decode_thumbnail, jpeg, ""), partial(pillow_thumbnail, jpeg)
    path = folder / "after.png"
    yield "Write a PNG", partial(write_simulation, path, pixels, []), partial(Image.fromarray(pixels).save, path)


def main():
    cv2.setNumThreads(1)
    face = phantom()[0].pixels
    print("| Job | Megapixels | Cheilo, ms | Pillow, ms | Times as fast |\n|---|---|---|---|---|")
    for size in ((1600, 1200), (6000, 4000)):
        grain = np.random.default_rng(0).integers(0, 6, (size[1], size[0], 3), np.uint8)
        with tempfile.TemporaryDirectory() as folder:
            for name, ours, pillows in jobs(cv2.add(cv2.resize(face, size), grain), Path(folder)):
                cheilo, pillow = milliseconds(ours), milliseconds(pillows)
                print(
                    f"| {name} | {size[0] * size[1] / 1e6:.0f} | {cheilo:.0f} | {pillow:.0f} | {pillow / cheilo:.1f} |"
                )


if __name__ == "__main__":
    main()
