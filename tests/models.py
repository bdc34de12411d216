"""Small exported models that several test files use."""

from tests.harness import T, exported


def decoder():
    """Each upsampling fails on gfx942 once it is fused into its convolution."""

    def decode(x, wide, narrow):
        from torch.nn.functional import conv2d, interpolate

        for weight in (wide, narrow):
            x = conv2d(interpolate(x.tanh(), scale_factor=2.0), weight, padding=1)
        return x

    return exported(decode, T("1x4x?3x?5"), T("3x4x3x3"), T("2x3x3x3")).case
