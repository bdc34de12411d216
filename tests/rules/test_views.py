import torch

from tests.harness import T, aten, exported, group, mlir, table

ops, prims = torch.ops.aten, torch.ops.prims

test_reshapes_and_permutations = group(
    "tosa",
    T("2x3x4", edges=True),
    same_tensor=lambda x: ops.alias_copy(x),
    copy_of_source=lambda x: ops.copy(x, x[0]),
    convert_element_type=lambda x: prims.convert_element_type(x, torch.bool),
    reshape_copy=lambda x: ops.view_copy(x, [4, -1]),
    reshape_like=lambda x: x.view_as(x.reshape(6, 4)),
    merge_axes=lambda x: (x.ravel(), prims.collapse(x, 1, 2)),
    split_axis=lambda x: prims.split_dim(x, 2, 2),
    drop_unit_axes=lambda x: ops.squeeze_copy.dims(x[:1], [0, 1]),
    add_unit_axis=lambda x: ops.unsqueeze_copy(x, -2),
    at_least_rank=lambda x: torch.atleast_3d(x[0, 0]),
    permute_axes=lambda x: prims.transpose(x, [2, 0, 1]),
    swap_two_axes=lambda x: x.mH,
    reverse_axes=lambda x: ops.t_copy(x[0]),
    move_axes=lambda x: x.movedim((0, 1), (-1, 0)),
    expand_copy=lambda x: ops.expand_copy(x, [2, -1, 3, 4]),
    expand_like=lambda x: x[0].expand_as(x),
    broadcast_into_axes=lambda x: prims.broadcast_in_dim(x, [2, 5, 3, 4], [0, 2, 3]),
    broadcast_together=lambda x: torch.broadcast_tensors(x[:, :1], x[0]),
)

test_slices_and_windows = group(
    "stablehlo",
    T("2x3x6", "bf16"),
    slice_copy=lambda x: ops.slice_copy(x, -1, 1, 99, 2),
    narrow_to_slice=lambda x: x.narrow_copy(2, -4, 3),
    select_copy=lambda x: ops.select_copy(x, 1, -1),
    flip_each_axis=lambda x: prims.rev(x, [0, 2]),
    flip_rows_or_columns=lambda x: x.fliplr(),
    quarter_turns=lambda x: x.rot90(3, (1, 2)),
    unfold_axis=lambda x: x.unfold(2, 3, 2),
    strided_scatter=lambda x: x.as_strided_scatter(x[0, :2, :2], (2, 2), (7, 2), 5),
)

test_diagonals = group(
    "stablehlo",
    T("2x3x4", edges=True),
    diagonal_as_slice=lambda x: x.diagonal(-1, 2, 0),
    sum_of_diagonal=lambda x: x[1].trace(),
    embed_diagonal=lambda x: x.diag_embed(-1, 0, 2),
    embed_flat_diagonal=lambda x: x[0].diagflat(2),
    to_or_from_diagonal=lambda x: (x[0].diag(1), x[0, 0].diag()),
    replace_diagonal=lambda x: x.diagonal_scatter(x[:, 0, :2], 2, 1, 2),
    keep_triangle=lambda x: x.tril(-1),
)

test_splits_and_joins = group(
    "tosa",
    T("2x5"),
    split_by_size=lambda x: ops.split_with_sizes_copy(x, [1, 4], -1),
    split_into_chunks=lambda x: x.unsafe_chunk(4, 1),
    split_at_indices=lambda x: x.tensor_split(3, 1),
    split_named_axis=lambda x: x.hsplit([1, -1]),
    unbind_to_slices=lambda x: ops.unbind_copy(x, 0),
    plain_concatenation=lambda x: prims.cat([x, -x], 1),
    stack_on_new_axis=lambda x: torch.stack([x, -x], -1),
    stack_on_named_axis=lambda x: (torch.dstack([x, -x]), torch.vstack([x, x[0]])),
    chunk_and_concatenate=lambda x: ops._chunk_cat([x, x[:, :2]], 1, 3),
    block_diagonal=lambda x: torch.block_diag(x, x[0]),
    unpack_known_list=lambda x: x.vsplit(2),
)

test_shuffles = group(
    "stablehlo",
    T("1x4x2x6"),
    T(3, "i64", values=[2, 0, 3]),
    roll_as_slices=lambda x, n: (x.roll((1, -8), (1, 3)), x.roll(5)),
    center_frequencies=lambda x, n: torch.fft.ifftshift(n),
    tile_by_broadcast=lambda x, n: n.repeat(2, 3),
    repeat_each=lambda x, n: (x.repeat_interleave(2, 1), n.repeat_interleave(n, output_size=5)),
    repeat_positions=lambda x, n: torch.repeat_interleave(n, output_size=5),
    kronecker_product=lambda x, n: torch.kron(x[0, 0], x[0, 1]),
    coordinate_grids=lambda x, n: torch.meshgrid(n, n[:2], indexing="xy"),
    cartesian_product=lambda x, n: torch.cartesian_prod(n, n[:2]),
    shuffle_channels=lambda x, n: torch.channel_shuffle(x, 2),
    shuffle_pixels=lambda x, n: (torch.pixel_shuffle(x, 2), torch.pixel_unshuffle(x, 2)),
)

test_listed_combinations = table(
    "listed-combinations",
    [
        aten("combinations", T(4), 3, True).on("tosa"),
        aten("combinations", T(200), 2).declined("the limit is 16,384").on("tosa"),
    ],
)

test_concatenate_by_selection = table(
    "concatenate-by-selection", [aten("cat", [T("2x3"), T("2x1"), T("2x2")], -1).forced().on("linalg")]
)

STRIDES_OF_A_TRANSPOSE = """
func.func @main(%a: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[2],f32> {
  %two = torch.constant.int 2
  %list = torch.prim.ListConstruct %two : (!torch.int) -> !torch.list<int>
  %t = torch.aten.t %a : !torch.vtensor<[3,4],f32> -> !torch.vtensor<[4,3],f32>
  %r = torch.aten.as_strided %t, %list, %list, %two
    : !torch.vtensor<[4,3],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2],f32>
  return %r : !torch.vtensor<[2],f32>
}
"""

test_strided_gather = table(
    "strided-gather",
    [
        aten("as_strided", T("3x6"), [2, 3], [7, 2], 5).on("stablehlo"),
        mlir(STRIDES_OF_A_TRANSPOSE, T("3x4"), reference=lambda a: a.ravel()[2:6:2])
        .declined("storage behind")
        .on("stablehlo"),
    ],
)

test_item_of_known_list = table(
    "item-of-known-list",
    [
        mlir(
            """
            func.func @main(%a: !torch.vtensor<[2],f32>, %b: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> {
              %last = torch.constant.int -1
              %list = torch.prim.ListConstruct %a, %b
                : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.list<vtensor>
              %r = torch.aten.__getitem__.t %list, %last : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2],f32>
              return %r : !torch.vtensor<[2],f32>
            }
            """,
            T(2),
            T(2),
            reference=lambda a, b: b,
        )
        .forced()
        .on("tosa")
    ],
)


test_plain_cast = table("plain-cast", [aten("to.dtype", T("2x3"), "f16", True, True).on("tosa")])


test_view_through_rank_1 = table("view-through-rank-1", [aten("view", T("?x?x2x4"), [-1, 8]).on("cpu").forced()])

test_one_dynamic_size = table(
    "infer-the-dynamic-size", [exported(lambda x: x.view(x.shape[0], 8), T("?x4x2")).on("tosa")]
)

test_a_factory_on_a_gpu = table(
    "on-the-default-device",
    [
        mlir(
            """%none = torch.constant.none
            %two = torch.constant.int 2
            %gpu = torch.constant.device "cuda:0"
            %sizes = torch.prim.ListConstruct %two : (!torch.int) -> !torch.list<int>
            %e = torch.aten.empty.memory_format %sizes, %none, %none, %gpu, %none, %none
                : !torch.list<int>, !torch.none, !torch.none, !torch.Device, !torch.none, !torch.none -> !torch.vtensor<[2],f32>
            %r = torch.aten.fill.Tensor %e, %a : !torch.vtensor<[2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>""",
            T(""),
            reference=lambda x: x.expand(2),
        ).on("linalg")
    ],
)
