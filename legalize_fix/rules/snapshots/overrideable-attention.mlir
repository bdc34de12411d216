func.func @main(%arg0: !torch.vtensor<[1,2,3,16],f32>, %arg1: !torch.vtensor<[1,2,5,16],f32>, %arg2: !torch.vtensor<[1,2,5,16],f32>) -> !torch.vtensor<[1,2,3,16],f32> {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %false_0 = torch.constant.bool false
  %none_1 = torch.constant.none
  %0 = torch.operator "torch.aten._scaled_dot_product_fused_attention_overrideable"(%arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %false_0, %none_1) : (!torch.vtensor<[1,2,3,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.bool, !torch.none) -> !torch.vtensor<[1,2,3,16],f32>
  return %0 : !torch.vtensor<[1,2,3,16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,3,16],f32>, %arg1: !torch.vtensor<[1,2,5,16],f32>, %arg2: !torch.vtensor<[1,2,5,16],f32>) -> !torch.vtensor<[1,2,3,16],f32> {
  %none_2 = torch.constant.none
  %float_1 = torch.constant.float 0.0
  %false_1 = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none_2, %float_1, %false_1, %none_2, %false_1 : !torch.vtensor<[1,2,3,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,3,16],f32>
  return %0 : !torch.vtensor<[1,2,3,16],f32>
}
