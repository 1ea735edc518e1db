import sys

import pytest

from tests.service.scratch import ScratchPi


@pytest.fixture
def pi(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the installer is for Linux")
    return ScratchPi(tmp_path)
