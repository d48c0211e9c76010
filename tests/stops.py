"""What the tours of the screens and the pages share."""


def taps(app, *steps):
    for step in steps:
        app.tap(step)
        yield str(getattr(step, "text", step))


def sheets(pictures, path, across, down):
    from PIL import Image

    width, height = (n + 8 for n in pictures[0].size)
    for number, first in enumerate(range(0, len(pictures), across * down), 1):
        sheet = Image.new("RGB", (across * width, down * height), "white")
        for place, picture in enumerate(pictures[first : first + across * down]):
            sheet.paste(picture, (place % across * width + 4, place // across * height + 4))
        sheet.save(f"{path}-{number}.png")
