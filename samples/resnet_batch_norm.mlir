// legalize-fix samples/resnet_batch_norm.mlir -o fixed.mlir
// A ResNet's batch norm and ReLU, as a ROCm build of PyTorch exports them: bf16 with f32 parameters.
module @resnet {
  func.func @stem(%x: !torch.vtensor<[8,64,56,56],bf16>, %weight: !torch.vtensor<[64],f32>, %bias: !torch.vtensor<[64],f32>,
                  %mean: !torch.vtensor<[64],f32>, %var: !torch.vtensor<[64],f32>) -> !torch.vtensor<[8,64,56,56],bf16> {
    %training = torch.constant.bool false
    %momentum = torch.constant.float 1.000000e-01
    %eps = torch.constant.float 1.000000e-05
    %norm:3 = torch.operator "torch.aten.miopen_batch_norm"(%x, %weight, %bias, %mean, %var, %training, %momentum, %eps) : (!torch.vtensor<[8,64,56,56],bf16>, !torch.vtensor<[64],f32>, !torch.vtensor<[64],f32>, !torch.vtensor<[64],f32>, !torch.vtensor<[64],f32>, !torch.bool, !torch.float, !torch.float) -> (!torch.vtensor<[8,64,56,56],bf16>, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>)
    %active = torch.aten.relu %norm#0 : !torch.vtensor<[8,64,56,56],bf16> -> !torch.vtensor<[8,64,56,56],bf16>
    return %active : !torch.vtensor<[8,64,56,56],bf16>
  }
}
