func.func @main(%arg0: !torch.vtensor<[4,5],bf16>, %arg1: !torch.vtensor<[3,2],si64>, %arg2: !torch.vtensor<[4,4],bf16>) -> !torch.vtensor<[4,5],bf16> {
  %int-1 = torch.constant.int -1
  %str = torch.constant.str "add"
  %0 = torch.aten.scatter.reduce %arg0, %int-1, %arg1, %arg2, %str : !torch.vtensor<[4,5],bf16>, !torch.int, !torch.vtensor<[3,2],si64>, !torch.vtensor<[4,4],bf16>, !torch.str -> !torch.vtensor<[4,5],bf16>
  return %0 : !torch.vtensor<[4,5],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],bf16>, %arg1: !torch.vtensor<[3,2],si64>, %arg2: !torch.vtensor<[4,4],bf16>) -> !torch.vtensor<[4,5],bf16> {
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg2, %int0_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[4,4],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4],bf16>
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %slice_1, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[3,4],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],bf16>
  %slice_3 = torch.aten.slice.Tensor %arg0, %int0_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[4,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],bf16>
  %int4_1 = torch.constant.int 4
  %slice_4 = torch.aten.slice.Tensor %arg0, %int0_1, %int3_1, %int4_1, %int1_1 : !torch.vtensor<[4,5],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5],bf16>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %slice_3, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],f32>
  %to_2 = torch.aten.to.dtype %slice_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,2],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,2],f32>
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %to_1, %int1_1, %arg1, %to_2, %str_1, %true_1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.vtensor<[3,2],si64>, !torch.vtensor<[3,2],f32>, !torch.str, !torch.bool -> !torch.vtensor<[3,5],f32>
  %int15_1 = torch.constant.int 15
  %to_3 = torch.aten.to.dtype %scatter_reduce_1, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,5],bf16>
  %list_1 = torch.prim.ListConstruct %to_3, %slice_4 : (!torch.vtensor<[3,5],bf16>, !torch.vtensor<[1,5],bf16>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_1, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,5],bf16>
  return %0 : !torch.vtensor<[4,5],bf16>
}
