func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Exp"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32>
  %1 = torch.operator "onnx.Neg"(%0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32>
  return %1 : !torch.vtensor<[?,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %exp_1 = torch.operator "onnx.Exp"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32>
  %to_builtin_tensor_1 = "torch_c.to_builtin_tensor"(%exp_1) : (!torch.vtensor<[?,4],f32>) -> tensor<?x4xf32>
  %cst_1 = arith.constant 0 : index
  %dim_1 = "tensor.dim"(%to_builtin_tensor_1, %cst_1) : (tensor<?x4xf32>, index) -> index
  %optimization_barrier_1 = "util.optimization_barrier"(%to_builtin_tensor_1) : (tensor<?x4xf32>) -> tensor<?x4xf32>
  %tie_shape_1 = "flow.tensor.tie_shape"(%optimization_barrier_1, %dim_1) : (tensor<?x4xf32>, index) -> tensor<?x4xf32>
  %0 = "torch_c.from_builtin_tensor"(%tie_shape_1) : (tensor<?x4xf32>) -> !torch.vtensor<[?,4],f32>
  %1 = torch.operator "onnx.Neg"(%0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,4],f32>
  return %1 : !torch.vtensor<[?,4],f32>
}
