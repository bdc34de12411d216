from tests.harness import T, aten, table

test_registered_op = table("registered-op", [aten("gelu", T("2x3"), operator=True).on("torch", "gfx942")])
