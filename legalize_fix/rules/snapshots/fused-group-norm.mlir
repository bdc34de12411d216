func.func @main(%arg0: !torch.vtensor<[2,3,3,8],f32>, %arg1: !torch.vtensor<[8],f32>, %arg2: !torch.vtensor<[8],f32>, %arg3: !torch.vtensor<[2,8],f32>, %arg4: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,3,8],f32>, !torch.vtensor<[2,3,3,8],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0:2 = torch.operator "onnx.SkipGroupNorm"(%arg0, %arg1, %arg2, %arg3, %arg4) {torch.onnx.activation = 1 : si64, torch.onnx.groups = 2 : si64} : (!torch.vtensor<[2,3,3,8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[2,8],f32>, !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,3,8],f32>, !torch.vtensor<[2,3,3,8],f32>)
  return %0#0, %0#1 : !torch.vtensor<[2,3,3,8],f32>, !torch.vtensor<[2,3,3,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,3,8],f32>, %arg1: !torch.vtensor<[8],f32>, %arg2: !torch.vtensor<[8],f32>, %arg3: !torch.vtensor<[2,8],f32>, %arg4: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,3,8],f32>, !torch.vtensor<[2,3,3,8],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int2_1 = torch.constant.int 2
  %int8_1 = torch.constant.int 8
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int2_1, %int8_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg3, %list_1 : !torch.vtensor<[2,8],f32>, !torch.list<int> -> !torch.vtensor<[2,8,1,1],f32>
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int0_1, %int3_1, %int1_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_2 : !torch.vtensor<[2,3,3,8],f32>, !torch.list<int> -> !torch.vtensor<[2,8,3,3],f32>
  %add_1 = torch.aten.add.Tensor %permute_1, %view_1, %int1_1 : !torch.vtensor<[2,8,3,3],f32>, !torch.vtensor<[2,8,1,1],f32>, !torch.int -> !torch.vtensor<[2,8,3,3],f32>
  %list_3 = torch.prim.ListConstruct %int1_1, %int8_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg4, %list_3 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,8,1,1],f32>
  %add_2 = torch.aten.add.Tensor %add_1, %view_2, %int1_1 : !torch.vtensor<[2,8,3,3],f32>, !torch.vtensor<[1,8,1,1],f32>, !torch.int -> !torch.vtensor<[2,8,3,3],f32>
  %int36_1 = torch.constant.int 36
  %list_4 = torch.prim.ListConstruct %int2_1, %int2_1, %int36_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %add_2, %list_4 : !torch.vtensor<[2,8,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,2,36],f32>
  %list_5 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %view_3, %list_5, %true_1, %none_1 : !torch.vtensor<[2,2,36],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,2,1],f32>
  %cst_1 = torch.vtensor.literal(dense<36.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[2,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,1],f32>
  %sub_1 = torch.aten.sub.Tensor %view_3, %div_1, %int1_1 : !torch.vtensor<[2,2,36],f32>, !torch.vtensor<[2,2,1],f32>, !torch.int -> !torch.vtensor<[2,2,36],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[2,2,36],f32>, !torch.vtensor<[2,2,36],f32> -> !torch.vtensor<[2,2,36],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_5, %true_1, %none_1 : !torch.vtensor<[2,2,36],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,2,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[2,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_3 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[2,2,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,2,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_3 : !torch.vtensor<[2,2,1],f32> -> !torch.vtensor<[2,2,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[2,2,36],f32>, !torch.vtensor<[2,2,1],f32> -> !torch.vtensor<[2,2,36],f32>
  %list_6 = torch.prim.ListConstruct %int2_1, %int8_1, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %mul_2, %list_6 : !torch.vtensor<[2,2,36],f32>, !torch.list<int> -> !torch.vtensor<[2,8,3,3],f32>
  %view_5 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,8,1,1],f32>
  %view_6 = torch.aten.view %arg2, %list_3 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,8,1,1],f32>
  %mul_3 = torch.aten.mul.Tensor %view_4, %view_5 : !torch.vtensor<[2,8,3,3],f32>, !torch.vtensor<[1,8,1,1],f32> -> !torch.vtensor<[2,8,3,3],f32>
  %add_4 = torch.aten.add.Tensor %mul_3, %view_6, %int1_1 : !torch.vtensor<[2,8,3,3],f32>, !torch.vtensor<[1,8,1,1],f32>, !torch.int -> !torch.vtensor<[2,8,3,3],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %add_4, %cst_3 : !torch.vtensor<[2,8,3,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,8,3,3],f32>
  %exp_1 = torch.aten.exp %mul_4 : !torch.vtensor<[2,8,3,3],f32> -> !torch.vtensor<[2,8,3,3],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_5 = torch.aten.add.Tensor %cst_4, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,8,3,3],f32>, !torch.int -> !torch.vtensor<[2,8,3,3],f32>
  %div_3 = torch.aten.div.Tensor %cst_4, %add_5 : !torch.vtensor<[],f32>, !torch.vtensor<[2,8,3,3],f32> -> !torch.vtensor<[2,8,3,3],f32>
  %mul_5 = torch.aten.mul.Tensor %add_4, %div_3 : !torch.vtensor<[2,8,3,3],f32>, !torch.vtensor<[2,8,3,3],f32> -> !torch.vtensor<[2,8,3,3],f32>
  %list_7 = torch.prim.ListConstruct %int0_1, %int2_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.permute %mul_5, %list_7 : !torch.vtensor<[2,8,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,8],f32>
  %permute_2 = torch.aten.permute %add_2, %list_7 : !torch.vtensor<[2,8,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,8],f32>
  return %0#0, %permute_2 : !torch.vtensor<[2,3,3,8],f32>, !torch.vtensor<[2,3,3,8],f32>
}
