package skyline.internal.output.model;

import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveBuilder;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.io.GltfModelWriter;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import skyline.internal.geometry.Welded;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Material;

/** Binary glTF: a node and a material for each piece, in metres with Y up. */
public final class Glb {
  private static final double METRES_PER_MM = 0.001;

  private Glb() {}

  public static void write(Scene scene, OutputStream out) throws IOException {
    DefaultNodeModel root = new DefaultNodeModel();
    root.setName(scene.city().title());
    for (NamedMesh piece : NamedMesh.of(scene, METRES_PER_MM)) {
      root.addChild(node(piece));
    }
    DefaultSceneModel nodes = new DefaultSceneModel();
    nodes.addNode(root);
    GltfModelBuilder model = GltfModelBuilder.create();
    model.addSceneModel(nodes);
    // jgltf closes the stream that it is given.
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new GltfModelWriter().writeBinary(model.build(), bytes);
    bytes.writeTo(out);
  }

  private static DefaultNodeModel node(NamedMesh piece) {
    Welded welded = Welded.of(piece.mesh().positions(), piece.mesh().normals());
    DefaultMeshPrimitiveModel primitive =
        MeshPrimitiveBuilder.create()
            .setIntIndices(IntBuffer.wrap(welded.indices()))
            .addPositions3D(FloatBuffer.wrap(welded.attribute(0)))
            .addNormals3D(FloatBuffer.wrap(welded.attribute(1)))
            .build();
    primitive.setMaterialModel(material(piece));
    DefaultMeshModel mesh = new DefaultMeshModel();
    mesh.setName(piece.name());
    mesh.addMeshPrimitiveModel(primitive);
    DefaultNodeModel node = new DefaultNodeModel();
    node.setName(piece.name());
    node.addMeshModel(mesh);
    return node;
  }

  private static MaterialModelV2 material(NamedMesh piece) {
    Material phong = piece.material();
    float[] color = phong.color().linear();
    MaterialModelV2 material = new MaterialModelV2();
    material.setName(piece.name());
    material.setBaseColorFactor(new float[] {color[0], color[1], color[2], 1});
    material.setMetallicFactor((float) phong.metal());
    // The roughness whose highlight is as wide as this exponent's.
    material.setRoughnessFactor((float) Math.pow(2 / (phong.shininess() + 2), 0.25));
    material.setEmissiveFactor(piece.emission());
    return material;
  }
}
