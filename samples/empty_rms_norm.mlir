// legalize-fix samples/empty_rms_norm.mlir --target tosa -o fixed.mlir
// RMSNorm, already decomposed, over an expert that was routed no tokens.
func.func @expert(%tokens: !torch.vtensor<[0,4096],f32>, %weight: !torch.vtensor<[4096],f32>) -> !torch.vtensor<[0,4096],f32> {
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %none = torch.constant.none
  %eps = torch.constant.float 1.000000e-06
  %last = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %squares = torch.aten.mul.Tensor %tokens, %tokens : !torch.vtensor<[0,4096],f32>, !torch.vtensor<[0,4096],f32> -> !torch.vtensor<[0,4096],f32>
  %mean = torch.aten.mean.dim %squares, %last, %true, %none : !torch.vtensor<[0,4096],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[0,1],f32>
  %padded = torch.aten.add.Scalar %mean, %eps, %int1 : !torch.vtensor<[0,1],f32>, !torch.float, !torch.int -> !torch.vtensor<[0,1],f32>
  %inverse = torch.aten.rsqrt %padded : !torch.vtensor<[0,1],f32> -> !torch.vtensor<[0,1],f32>
  %unit = torch.aten.mul.Tensor %tokens, %inverse : !torch.vtensor<[0,4096],f32>, !torch.vtensor<[0,1],f32> -> !torch.vtensor<[0,4096],f32>
  %scaled = torch.aten.mul.Tensor %unit, %weight : !torch.vtensor<[0,4096],f32>, !torch.vtensor<[4096],f32> -> !torch.vtensor<[0,4096],f32>
  return %scaled : !torch.vtensor<[0,4096],f32>
}
