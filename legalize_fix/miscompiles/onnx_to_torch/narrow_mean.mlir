// %x = 40000 -3 0.5
// %y = 50000 1 2
func.func @main(%x: !torch.vtensor<[3],f16>, %y: !torch.vtensor<[3],f16>) -> !torch.vtensor<[3],f16> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %mean = torch.operator "onnx.Mean"(%x, %y) : (!torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>) -> !torch.vtensor<[3],f16>
  return %mean : !torch.vtensor<[3],f16>
}
