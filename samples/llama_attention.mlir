// legalize-fix samples/llama_attention.mlir --target tosa -o fixed.mlir
// The attention of one Llama 3 8B layer: bf16, an additive mask and an explicit scale.
module @llama {
  func.func @attend(%q: !torch.vtensor<[1,32,128,128],bf16>, %k: !torch.vtensor<[1,8,128,128],bf16>,
                    %v: !torch.vtensor<[1,8,128,128],bf16>, %mask: !torch.vtensor<[1,1,128,128],bf16>)
      -> !torch.vtensor<[1,128,32,128],bf16> {
    %dropout = torch.constant.float 0.000000e+00
    %causal = torch.constant.bool false
    %scale = torch.constant.float 0.088388347648318447
    %grouped = torch.constant.bool true
    %heads = torch.aten.scaled_dot_product_attention %q, %k, %v, %mask, %dropout, %causal, %scale, %grouped : !torch.vtensor<[1,32,128,128],bf16>, !torch.vtensor<[1,8,128,128],bf16>, !torch.vtensor<[1,8,128,128],bf16>, !torch.vtensor<[1,1,128,128],bf16>, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[1,32,128,128],bf16>
    %int1 = torch.constant.int 1
    %int2 = torch.constant.int 2
    %tokens = torch.aten.transpose.int %heads, %int1, %int2 : !torch.vtensor<[1,32,128,128],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,128,32,128],bf16>
    return %tokens : !torch.vtensor<[1,128,32,128],bf16>
  }
}
