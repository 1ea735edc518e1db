from tests.hardware.pad import MembranePad
from tests.rig import Pad as SerialPort
from tests.rig import Sim, eventually


def test_bouncing_keys_count_and_peg_through_a_serial_port(tmp_path):
    port = SerialPort(tmp_path / "keypad").plug_in()

    def press(keys):
        pad = MembranePad(tmp_path)
        pad.type(keys)
        pad.run(stdin=port.far, stdout=port.far)

    def scores_become(red, blue):
        eventually(lambda: sim.state["scores"] == {"red": red, "blue": blue}, f"{red} to {blue}")

    try:
        with Sim(tmp_path / "state", "--serial", port.path) as sim:
            port.wait_until_heard()
            press("5550CDB")  # 5 5 5 10 with a king for the starter, GO, and Q for blue
            scores_become(red=0, blue=20)
            press("789*98CDA")  # red's hand: 7 8 9 8, with the 9 erased and typed again
            scores_become(red=12, blue=20)
            press("10DA")  # the digits 1 and 0, GO, and J for red
            scores_become(red=22, blue=20)
    finally:
        port.unplug()
