func.func @main(%arg0: !torch.vtensor<[4,1,8],f32>, %arg1: !torch.vtensor<[3,8],f32>, %arg2: !torch.vtensor<[8],f32>) -> !torch.vtensor<[4,3,8],f32> {
  %0 = torch.aten.clamp.Tensor %arg0, %arg1, %arg2 : !torch.vtensor<[4,1,8],f32>, !torch.vtensor<[3,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[4,3,8],f32>
  return %0 : !torch.vtensor<[4,3,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,1,8],f32>, %arg1: !torch.vtensor<[3,8],f32>, %arg2: !torch.vtensor<[8],f32>) -> !torch.vtensor<[4,3,8],f32> {
  %ge_1 = torch.aten.ge.Tensor %arg0, %arg1 : !torch.vtensor<[4,1,8],f32>, !torch.vtensor<[3,8],f32> -> !torch.vtensor<[4,3,8],i1>
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[4,1,8],f32>, !torch.vtensor<[4,1,8],f32> -> !torch.vtensor<[4,1,8],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[4,3,8],i1>, !torch.vtensor<[4,1,8],i1> -> !torch.vtensor<[4,3,8],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %arg0, %arg1 : !torch.vtensor<[4,3,8],i1>, !torch.vtensor<[4,1,8],f32>, !torch.vtensor<[3,8],f32> -> !torch.vtensor<[4,3,8],f32>
  %le_1 = torch.aten.le.Tensor %where_1, %arg2 : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[4,3,8],i1>
  %ne_2 = torch.aten.ne.Tensor %where_1, %where_1 : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,3,8],f32> -> !torch.vtensor<[4,3,8],i1>
  %logical_or_2 = torch.aten.logical_or %le_1, %ne_2 : !torch.vtensor<[4,3,8],i1>, !torch.vtensor<[4,3,8],i1> -> !torch.vtensor<[4,3,8],i1>
  %0 = torch.aten.where.self %logical_or_2, %where_1, %arg2 : !torch.vtensor<[4,3,8],i1>, !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[4,3,8],f32>
  return %0 : !torch.vtensor<[4,3,8],f32>
}
