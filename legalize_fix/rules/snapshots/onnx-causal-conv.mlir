func.func @main(%arg0: !torch.vtensor<[2,6,3],f32>, %arg1: !torch.vtensor<[6,1,3],f32>, %arg2: !torch.vtensor<[6],f32>, %arg3: !torch.vtensor<[2,6,4],f32>) -> (!torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,4],f32>) attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %0:2 = torch.operator "onnx.CausalConvWithState"(%arg0, %arg1, %arg2, %arg3) {torch.onnx.activation = "silu", torch.onnx.dilation = 2 : si64} : (!torch.vtensor<[2,6,3],f32>, !torch.vtensor<[6,1,3],f32>, !torch.vtensor<[6],f32>, !torch.vtensor<[2,6,4],f32>) -> (!torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,4],f32>)
  return %0#0, %0#1 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,6,3],f32>, %arg1: !torch.vtensor<[6,1,3],f32>, %arg2: !torch.vtensor<[6],f32>, %arg3: !torch.vtensor<[2,6,4],f32>) -> (!torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,4],f32>) attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %list_1 = torch.prim.ListConstruct %arg3, %arg0 : (!torch.vtensor<[2,6,4],f32>, !torch.vtensor<[2,6,3],f32>) -> !torch.list<vtensor>
  %int2_1 = torch.constant.int 2
  %cat_1 = torch.aten.cat %list_1, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6,7],f32>
  %int6_1 = torch.constant.int 6
  %int1_1 = torch.constant.int 1
  %int7_1 = torch.constant.int 7
  %list_2 = torch.prim.ListConstruct %int2_1, %int6_1, %int1_1, %int7_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %cat_1, %list_2 : !torch.vtensor<[2,6,7],f32>, !torch.list<int> -> !torch.vtensor<[2,6,1,7],f32>
  %int3_1 = torch.constant.int 3
  %int0_1 = torch.constant.int 0
  %slice_1 = torch.aten.slice.Tensor %view_1, %int3_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,6,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,6,1,3],f32>
  %int5_1 = torch.constant.int 5
  %slice_2 = torch.aten.slice.Tensor %view_1, %int3_1, %int2_1, %int5_1, %int1_1 : !torch.vtensor<[2,6,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,6,1,3],f32>
  %int4_1 = torch.constant.int 4
  %slice_3 = torch.aten.slice.Tensor %view_1, %int3_1, %int4_1, %int7_1, %int1_1 : !torch.vtensor<[2,6,1,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,6,1,3],f32>
  %list_3 = torch.prim.ListConstruct %slice_1, %slice_2, %slice_3 : (!torch.vtensor<[2,6,1,3],f32>, !torch.vtensor<[2,6,1,3],f32>, !torch.vtensor<[2,6,1,3],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_3, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6,3,3],f32>
  %list_4 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_4 : !torch.vtensor<[6,1,3],f32>, !torch.list<int> -> !torch.vtensor<[6,3,1],f32>
  %mul_1 = torch.aten.mul.Tensor %permute_1, %cat_2 : !torch.vtensor<[6,3,1],f32>, !torch.vtensor<[2,6,3,3],f32> -> !torch.vtensor<[2,6,3,3],f32>
  %list_5 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_5, %true_1, %none_1 : !torch.vtensor<[2,6,3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,6,1,3],f32>
  %list_6 = torch.prim.ListConstruct %int2_1, %int6_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %sum_1, %list_6 : !torch.vtensor<[2,6,1,3],f32>, !torch.list<int> -> !torch.vtensor<[2,6,3],f32>
  %list_7 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg2, %list_7 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %add_1 = torch.aten.add.Tensor %view_2, %view_3, %int1_1 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[1,6,1],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %add_1, %cst_1 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6,3],f32>
  %exp_1 = torch.aten.exp %mul_2 : !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %cst_2, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,6,3],f32>, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %add_2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %0 = torch.aten.mul.Tensor %add_1, %div_1 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,3],f32> -> !torch.vtensor<[2,6,3],f32>
  %slice_4 = torch.aten.slice.Tensor %cat_1, %int2_1, %int3_1, %int7_1, %int1_1 : !torch.vtensor<[2,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,6,4],f32>
  return %0#0, %slice_4 : !torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,4],f32>
}
