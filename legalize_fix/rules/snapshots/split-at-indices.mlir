func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>) {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %0 = torch.aten.tensor_split.sections %arg0, %int3, %int1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>) {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  %int4_1 = torch.constant.int 4
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int2_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  %int5_1 = torch.constant.int 5
  %slice_3 = torch.aten.slice.Tensor %arg0, %int1_1, %int4_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %0 = torch.prim.ListConstruct %slice_1, %slice_2, %slice_3 : (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>) -> !torch.list<vtensor>
  %1:3 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>
  return %1#0, %1#1, %1#2 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,1],f32>
}
