"""The settings and their defaults. settings.example.toml explains each; file.py reads them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from pegboard.game.keys import PEG_BUTTONS

Pin = Annotated[int, Meta(ge=0, le=27)]  # BCM numbering
PegPins = Annotated[tuple[Pin, ...], Meta(max_length=3)]  # +1, +2, +5
Baud = Annotated[int, Meta(ge=300, le=4_000_000)]
Byte = Annotated[int, Meta(ge=0, le=255)]
Seconds = Annotated[float, Meta(ge=0.05, le=86_400)]
MatchPoints = Annotated[int, Meta(ge=0, le=99)]
ScreenDriver = Literal["ssd1306", "sh1106", "ssd1309", "none"]
I2cAddress = Annotated[int, Meta(ge=0x03, le=0x77)]

STOCK_PAD = dict(zip("1234567890ABCD*#", [*"A23456789TJQK", "go", "back", "ok"], strict=True))


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class NameSettings(Section, frozen=True):
    red: str = ""
    blue: str = ""
    green: str = ""


class ColourSettings(Section, frozen=True):
    red: tuple[Byte, Byte, Byte] = (255, 0, 0)
    blue: tuple[Byte, Byte, Byte] = (0, 60, 255)
    green: tuple[Byte, Byte, Byte] = (0, 255, 0)


class GpioSettings(Section, frozen=True):
    chip: Annotated[int, Meta(ge=0)] | Literal["auto"] = "auto"


class ButtonSettings(Section, frozen=True):
    enabled: bool = True
    red: PegPins = (17, 27, 22)
    blue: PegPins = (5, 6, 13)
    green: PegPins = (16, 20, 21)
    undo: Pin | Literal["none"] = 23
    menu: Pin | Literal["none"] = 24
    debounce_ms: Annotated[int, Meta(ge=1, le=100)] = 15

    @property
    def fitted(self) -> bool:
        return self.enabled and bool(self.pins())

    def pins(self) -> dict[str, int]:
        """Each wired button's pin, by the name that `press` knows it by."""
        pins = {
            f"{colour}+{points}": pin
            for colour, wired in (("red", self.red), ("blue", self.blue), ("green", self.green))
            for points, pin in zip(PEG_BUTTONS, wired, strict=False)
        }
        return pins | {key: pin for key, pin in (("undo", self.undo), ("menu", self.menu)) if pin != "none"}


class BuzzerSettings(Section, frozen=True):
    enabled: bool = True
    pin: Pin = 12


class ScreenSettings(Section, frozen=True):
    driver: ScreenDriver = "ssd1306"
    bus: Annotated[int, Meta(ge=0)] = 1
    address: I2cAddress = 0x3C
    rotate: Literal[0, 180] = 0
    reset_pin: Pin | Literal["none"] = "none"
    acknowledges: bool = True


class SecondScreenSettings(ScreenSettings, frozen=True):
    driver: ScreenDriver = "none"
    address: I2cAddress = 0x3D


class TrackSettings(Section, frozen=True):
    driver: Literal["spi", "adalight", "none"] = "spi"
    device: str = "/dev/spidev0.0"
    port: str = ""
    baud: Baud = 115_200
    lanes: Literal[1, 2, 3] = 2
    chain: Literal["lanes", "streets"] = "lanes"
    snake: bool = True
    reverse: bool = False
    skip: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    colour_order: Literal["GRB", "RGB", "BRG", "BGR", "GBR", "RBG"] = "GRB"
    budget_ma: Annotated[int, Meta(ge=100, le=30_000)] = 750  # safe behind the plan's 1 A fuse


class KeypadSettings(Section, frozen=True):
    port: str = ""
    baud: Baud = 115_200
    keys: dict[str, str] = field(default_factory=dict)  # changes to STOCK_PAD

    def key_for(self, sign: str) -> str | None:
        """The key that a line from the pad stands for, if it is one."""
        keys = STOCK_PAD | self.keys
        return keys.get(sign) or keys.get(sign.upper())


class UsbKeypadSettings(Section, frozen=True):
    enabled: bool = True
    device: str = "auto"  # or one device's name, or its vendor:product
    keys: dict[str, str] = field(default_factory=dict)  # changes to usb_pad.USB_PAD

    @property
    def is_automatic(self) -> bool:
        return self.device.strip().lower() == "auto"


class CameraSettings(Section, frozen=True):
    driver: Literal["pi", "usb", "none"] = "none"
    device: str = "auto"  # or the path of one USB camera


class VoiceSettings(Section, frozen=True):
    enabled: bool = True
    program: str = "espeak-ng"
    card: str = ""  # ALSA's name for it
    language: str = "en-gb"
    words_a_minute: Annotated[int, Meta(ge=80, le=450)] = 165


class WebSettings(Section, frozen=True):
    enabled: bool = True
    port: Annotated[int, Meta(ge=0, le=65_535)] = 8121
    phones: bool = False
    host: str = ""  # loopback, or every interface when phones are let in


class HotspotSettings(Section, frozen=True):
    name: str = ""  # empty for no network of the board's own
    password: str = ""


class TimingSettings(Section, frozen=True):
    merge_seconds: Seconds = 3.0
    dim_seconds: Seconds = 600.0
    sleep_seconds: Seconds = 1800.0
    retry_seconds: Seconds = 2.0


class MatchSettings(Section, frozen=True):
    win: MatchPoints = 1
    skunk: MatchPoints = 2
    double_skunk: MatchPoints = 3

    @property
    def worth(self) -> tuple[int, int, int]:
        return self.win, self.skunk, self.double_skunk


class Settings(Section, frozen=True):
    names: NameSettings = NameSettings()
    colours: ColourSettings = ColourSettings()
    gpio: GpioSettings = GpioSettings()
    buttons: ButtonSettings = ButtonSettings()
    buzzer: BuzzerSettings = BuzzerSettings()
    screen: ScreenSettings = ScreenSettings()
    track: TrackSettings = TrackSettings()
    keypad: KeypadSettings = field(default_factory=KeypadSettings)
    usb_keypad: UsbKeypadSettings = field(default_factory=UsbKeypadSettings)
    voice: VoiceSettings = VoiceSettings()
    web: WebSettings = WebSettings()
    timings: TimingSettings = TimingSettings()
    match: MatchSettings = MatchSettings()
    second_screen: SecondScreenSettings = SecondScreenSettings()
    hotspot: HotspotSettings = HotspotSettings()
    camera: CameraSettings = CameraSettings()

    @property
    def screens(self) -> dict[str, ScreenSettings]:
        """Each screen that is fitted, by the name of its section."""
        both = {"screen": self.screen, "second_screen": self.second_screen}
        return {section: screen for section, screen in both.items() if screen.driver != "none"}
