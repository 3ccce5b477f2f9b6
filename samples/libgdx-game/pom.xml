<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deadwood</groupId>
    <artifactId>deadwood-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>deadwood-libgdx-game</artifactId>
  <description>A small libGDX game that runs the exported village.</description>

  <properties>
    <gdx.version>1.14.2</gdx.version>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The link to the editor. A release build would leave it out. -->
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-debug</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-headless</artifactId>
      <version>${gdx.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the tests can export the village, and be the editor. -->
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-tools</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-tools</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>game</id>
      <properties>
        <game.jvm>-Dfile.encoding=UTF-8</game.jvm>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
            </configuration>
            <executions>
              <execution>
                <id>export</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-jar ../../editor/app/target/deadwood.jar export ../village --to bundle --out target/export --force</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>play</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>${game.jvm} -classpath %classpath dev.deadwood.game.Launcher target/export/bundle.json</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- On macOS, GLFW must have the first thread. -->
    <profile>
      <id>mac</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <game.jvm>-XstartOnFirstThread</game.jvm>
      </properties>
    </profile>
  </profiles>
</project>
