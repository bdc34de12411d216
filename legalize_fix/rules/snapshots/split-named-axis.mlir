func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>) {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.operator "torch.aten.hsplit.array"(%arg0, %0) : (!torch.vtensor<[2,5],f32>, !torch.list<int>) -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>) {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %int4_1 = torch.constant.int 4
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int1_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int5_1 = torch.constant.int 5
  %slice_3 = torch.aten.slice.Tensor %arg0, %int1_1, %int4_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %1 = torch.prim.ListConstruct %slice_1, %slice_2, %slice_3 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>) -> !torch.list<vtensor>
  %2:3 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>
  return %2#0, %2#1, %2#2 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>
}
